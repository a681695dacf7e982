// Shows what stands behind a figure or a citation. All text goes in as text nodes, never as markup.
const { evidence, citations, words } = JSON.parse(document.getElementById("data").textContent);
const panel = document.getElementById("evidence");
const MARKS = "[data-evidence], [data-citation]";
let anchor = null;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter(Boolean));
  return made;
}

function arithmetic(formula) {
  const signs = { "**": "^", " * ": " × ", " / ": " ÷ ", " - ": " − ", _: " " };
  return formula.replace(/\*\*| [*/-] |_/g, (sign) => signs[sign]);
}

// An input's own grounds are built when it is opened, since inputs are shared and can run deep.
function input([name, key]) {
  const item = evidence[key];
  if (!item) return null;
  const term = arithmetic(name);
  const named = item.what.toLowerCase().startsWith(term.toLowerCase());
  const label = named ? item.what : `${term}: ${item.what}`;
  const variable = element("var", "", label.slice(0, term.length));
  const summary = element("summary", "", element("b", "", item.value), variable, label.slice(term.length));
  const details = element("details", "", summary);
  details.addEventListener("toggle", () => details.append(...grounds(item)), { once: true });
  return details;
}

function grounds(item) {
  const inputs = Object.entries(item.inputs ?? {}).map(input).filter(Boolean);
  const link = { href: item.url, target: "_blank", rel: "noreferrer" };
  return [
    item.formula && element("p", "formula", "= " + arithmetic(item.formula)),
    ...inputs,
    item.quote && element("blockquote", "", `“${item.quote}”`),
    item.source && !inputs.length && element("p", "source", item.source),
    item.url && element("p", "", Object.assign(element("a", "", words.open), link)),
  ].filter(Boolean);
}

function place() {
  if (!anchor) return;
  const box = anchor.getBoundingClientRect();
  const below = box.bottom + panel.offsetHeight + 16 < innerHeight || box.top < panel.offsetHeight + 16;
  const left = Math.min(box.left - 16, document.documentElement.clientWidth - panel.offsetWidth - 12);
  panel.style.left = `${scrollX + Math.max(12, left)}px`;
  panel.style.top = `${scrollY + (below ? box.bottom + 8 : box.top - panel.offsetHeight - 8)}px`;
}

function show(mark) {
  if (mark === anchor) return;
  hide();
  const item = evidence[mark.dataset.evidence] ?? citations[mark.dataset.citation];
  const close = Object.assign(element("button", "", "×"), { ariaLabel: words.close, onclick: dismiss });
  const kind = item.formula ? words.calculated : item.quote ? words.quoted : words.evidence;
  const head = [item.value && element("p", "value", item.value), item.what && element("p", "", item.what)];
  panel.replaceChildren(close, element("p", "kicker", kind), ...head.filter(Boolean), ...grounds(item));
  panel.hidden = false;
  anchor = mark;
  anchor.ariaExpanded = "true";
  place();
  anchor.scrollIntoView({ block: "nearest" });
}

function hide() {
  if (anchor) anchor.ariaExpanded = "false";
  anchor = null;
  panel.hidden = true;
}

function dismiss() {
  anchor?.focus({ preventScroll: true });
  hide();
}

document.addEventListener("click", (event) => {
  const mark = event.target.closest(MARKS);
  if (mark) {
    event.preventDefault();
    show(mark);
  } else if (!panel.contains(event.target)) hide();
});

// Only the keyboard's focus counts: a panel opened under a finger would take the rest of its tap.
document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(":focus-visible") || panel.contains(target)) return;
  if (target.matches(MARKS)) show(target);
  else hide();
});

document.addEventListener("keydown", (event) => {
  const mark = event.target.closest(MARKS);
  if (event.key === "Escape") dismiss();
  else if (mark && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    show(mark);
    panel.focus({ preventScroll: true });
  }
});

addEventListener("resize", place);
