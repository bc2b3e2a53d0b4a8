"""Works out from a widget's frame every message that its page could send."""

from tests.driver import file_message, handle_sets

TYPED = ["3", "2.5", "", "-1", "1e999", "nan", "star", '<b>$x$</b> "\\', "9" * 600]
FILES = ["", "a,b,kind\n1,2,x\n3,1,y\n5,5,x\n0,4,y\n"]


def ends_and_middle(items):
    return list(dict.fromkeys([items[0], items[len(items) // 2], items[-1]])) if items else []


def control_messages(control):
    if control["kind"] in ("button", "clock"):
        return [{"kind": "press", "name": control["name"]}]
    if control["kind"] == "download":
        return [{"kind": "keep", "format": control["name"]}]
    opened = [file_message(control, text) for text in FILES] if control.get("files") else []
    if control["kind"] in ("print", "upload"):
        return opened
    values = {
        "select": control.get("options"),
        "slider": ends_and_middle(control.get("values")),
        "toggle": [not control.get("value")],
        "textbox": TYPED,
        "textarea": [*TYPED, *FILES],
    }[control["kind"]]
    return [{"kind": "set", "name": control["name"], "value": value} for value in values] + opened


def spots(plot, rng):
    left, top, width, height = plot["box"]
    shares = [(0, 0), (1, 1), (0.5, 0.5), (rng.random(), rng.random())]
    return [{"x": left + x * width, "y": top + y * height} for x, y in shares]


def possible_messages(frame, rng):
    """Everything that the page could send now, in one list for each control, handle or table."""
    sources = list(filter(None, map(control_messages, frame["controls"])))
    sources.append([{"kind": "step", "by": 1}, {"kind": "step", "by": -1}])
    if frame["lastStep"]:
        steps = ends_and_middle(range(frame["lastStep"] + 1))
        sources.append([{"kind": "go", "step": step} for step in steps])
    for plot, dots in handle_sets(frame):
        if not dots["style"]:
            continue
        index = rng.randrange(len(dots["style"]))
        where = {"plot": plot["key"], "handle": dots["handle"]["name"], "index": index}
        actions = [{"kind": "drag", **spot} for spot in spots(plot, rng)]
        actions += [{"kind": "nudge", "right": 1, "up": -1}, {"kind": "click"}, {"kind": "remove"}]
        sources.append([where | action for action in actions])
    for panel in frame["panels"]:
        if panel.get("clickable"):
            click = {"kind": "click", "plot": panel["key"], "handle": None, "index": None}
            sources.append([click | spot for spot in spots(panel, rng)])
        active = [
            {"kind": f"cell_{cell['action']}", "table": panel["key"], "row": i, "column": j}
            for i, row in enumerate(panel.get("rows", []))
            for j, cell in enumerate(row)
            if cell["action"]
        ]
        if active:
            sources.append([rng.choice(active) | {"text": text} for text in TYPED])
    return sources
