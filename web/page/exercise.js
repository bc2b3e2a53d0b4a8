// "Write it yourself": an editor, the course's checks, and the widget that the function drives.

import { indentWithTab } from "@codemirror/commands";
import { python as pythonSyntax } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { EditorView, minimalSetup } from "codemirror";
import { button, html } from "../../paradigms_core/drawing/live/dom.js";
import { python } from "./python.js";
import { Versions } from "./versions.js";

// A check stops a function's own endless loop sooner. This is for one anywhere else.
const PATIENCE_MS = 20_000;

/** @param {HTMLElement} place @param {() => Promise<unknown>} afterRun */
export function makeExercise(place, afterRun) {
  const [stub, versions] = [place.textContent ?? "", new Versions(place.dataset.name ?? "")];
  const check = stub.slice(stub.lastIndexOf("practice.check(")).trim();
  let isFollowing = false; // another tab's edit, which is saved already
  const output = html("pre", { class: "verdict", role: "status" });

  async function run() {
    if (place.ariaBusy === "true") return;
    place.ariaBusy = "true";
    output.textContent = python.ready ? "Running…" : "Waiting for Python…";
    const reply = await python.ask({ call: "run", code: editor.state.doc.toString() }, PATIENCE_MS);
    const hint = python.failure ? "" : " Does every loop in it end?";
    output.textContent = reply.isLost ? "Run it again." : (reply.output ?? reply.error + hint);
    if (reply.isUnchecked)
      output.textContent =
        `${reply.output.trimEnd()}\nTo have your code checked, end it with this line:\n${check}`.trim();
    output.classList.toggle("passed", Boolean(reply.passed));
    await afterRun();
    place.ariaBusy = "false";
  }

  const editor = new EditorView({
    doc: versions.all()[0] ?? stub,
    extensions: [
      keymap.of([{ key: "Shift-Enter", run: () => Boolean(run()) }, indentWithTab]),
      minimalSetup,
      pythonSyntax(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your code" }),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        if (!docChanged) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        if (!isFollowing) versions.keep(state.doc.toString(), removed);
        listEarlier();
      }),
    ],
  });

  /** @param {string} code */
  function show(code) {
    if (code === editor.state.doc.toString()) return;
    output.textContent = ""; // it spoke of other code
    output.classList.remove("passed");
    versions.close();
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: code } });
    versions.close();
  }

  const earlier = html("select", { "aria-label": "Earlier versions" });
  earlier.addEventListener("change", () => show(earlier.value));
  function listEarlier() {
    const others = versions.all().filter((code) => ![stub, `${editor.state.doc}`].includes(code));
    const options = others.map((code, place) =>
      html(
        "option",
        { value: code },
        `${place + 1}. ${firstOwnLine(code, others[place + 1] ?? stub)}`,
      ),
    );
    const heading = html("option", { selected: "", disabled: "" }, "Earlier versions");
    earlier.replaceChildren(heading, ...options);
    earlier.hidden = !others.length;
  }
  listEarlier();

  // So that a tab which was left open does not carry on from old code.
  addEventListener("storage", ({ key, newValue }) => {
    if (!newValue || !key?.includes(`/${versions.key}/`)) return;
    isFollowing = true;
    show(versions.all()[0] ?? stub);
    isFollowing = false;
  });

  function startOver() {
    show(stub);
    if (!earlier.hidden) output.textContent = "What you wrote is under Earlier versions.";
  }

  const keys = html("span", {}, "Shift+Enter runs it. Escape, then Tab, leaves the editor.");
  const buttons = [button("Run", run, { class: "run" }), button("Start over", startOver)];
  const actions = html("div", { class: "actions" }, ...buttons, earlier, keys);
  place.replaceChildren(editor.dom, actions, output);
}

/** Something to know a version by. @param {string} code @param {string} before */
function firstOwnLine(code, before) {
  const line = code.split("\n").find((each) => !before.includes(each.trim())) ?? "(nothing added)";
  return line.trim().slice(0, 60);
}
