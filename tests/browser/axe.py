"""What axe-core finds in a page. Only its serious and critical findings count."""

from axe_playwright_python.sync_playwright import Axe

# A finding has the impact of its rule, so the rules of a lesser impact need not run.
AUDIT = """async element => {
    const lesser = axe._audit.rules.filter(rule => ['minor', 'moderate'].includes(rule.impact));
    const rules = Object.fromEntries(lesser.map(rule => [rule.id, {enabled: false}]));
    const {violations} = await axe.run(element, {rules, resultTypes: ['violations']});
    return violations.map(each => `${each.id}: ${each.nodes[0].html.slice(0, 200)}`);
}"""


def serious_findings(page, within=None):
    """Each broken rule with its first element, in the whole page or `within` a locator."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return within.evaluate(AUDIT) if within else page.evaluate(f"({AUDIT})(document)")
