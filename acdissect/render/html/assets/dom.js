// Building elements. Strings only ever become text nodes, so nothing captured can be markup.

const byId = (id) => document.getElementById(id);

// `element("span.value.text", "hello")`. Children may be nested lists; false and null are left out.
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag || "span");
  if (classes.length) made.className = classes.join(" ");
  fill(made, children);
  return made;
}

function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

function titled(title, made) {
  made.title = title;
  return made;
}

function button(selector, content, title, act) {
  const made = titled(title, element(`button${selector}`, content));
  made.addEventListener("click", (event) => {
    event.stopPropagation();
    act(event);
  });
  return made;
}

const isPressed = (toggle) => toggle.getAttribute("aria-pressed") === "true";
const setPressed = (toggle, pressed) => toggle.setAttribute("aria-pressed", pressed);

function onToggle(toggle, changed) {
  toggle.addEventListener("click", () => {
    setPressed(toggle, !isPressed(toggle));
    changed();
  });
}

// Shows one of `panes`, a map from a caption to an element. Gives the function that chooses.
function tabs(bar, panes) {
  const choose = (chosen) => {
    [...panes.values()].forEach((pane, index) => {
      pane.hidden = pane !== chosen;
      setPressed(buttons[index], pane === chosen);
    });
  };
  const buttons = [...panes].map(([caption, pane]) => button(".tab", caption, "", () => choose(pane)));
  fill(bar, buttons);
  choose(panes.values().next().value);
  return choose;
}

// Calls `move` while the pointer that went down in `event` is held, and then `end`.
function drag(event, move, end) {
  const target = event.currentTarget;
  const done = new AbortController();
  target.setPointerCapture(event.pointerId);
  target.addEventListener("pointermove", move, done);
  target.addEventListener("pointerup", (last) => end?.(last), done);
  target.addEventListener("lostpointercapture", () => done.abort(), done);
}
