// What both pages have around their content: loading, themes, splitters, keys and the clipboard.

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text); // since 2025
  const characters = atob(text);
  return new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
}

async function unpacked(id) {
  const holder = byId(id);
  const packed = fromBase64(holder.textContent);
  holder.remove();
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
}

// Gives the promise of what `Page` makes of the page's data.
async function start(Page) {
  try {
    const [data, bytes] = await Promise.all([unpacked("data"), unpacked("bytes")]);
    const content = [await data.json(), new Uint8Array(await bytes.arrayBuffer())];
    byId("page").hidden = false;
    setUpShell();
    const page = new Page(...content);
    byId("loading").remove();
    return page;
  } catch (error) {
    byId("page").hidden = true;
    fill(byId("loading"), `This page is damaged, or the browser is older than 2023: ${error}`);
    throw error;
  }
}

function setUpShell() {
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const setTheme = (isDark) => {
    root.dataset.theme = isDark ? "dark" : "light";
    document.dispatchEvent(new Event("themechange"));
  };
  const follow = () => setTheme((remembered("theme") ?? (dark.matches ? "dark" : "light")) === "dark");
  follow();
  dark.addEventListener("change", follow);
  byId("theme").addEventListener("click", () => {
    const isDark = root.dataset.theme !== "dark";
    setTheme(isDark);
    // A switch back to the system's theme follows the system again.
    remembered("theme", isDark === dark.matches ? null : root.dataset.theme);
  });
  byId("open-help").addEventListener("click", showHelp);
  byId("help").addEventListener("click", (event) => event.target === byId("help") && byId("help").close());
  document.querySelectorAll(".splitter").forEach(setUpSplitter);
  onKeys({ "/": () => byId("search").select(), "?": showHelp });
}

function showHelp() {
  byId("help").showModal();
  byId("help").scrollTop = 0; // the button that takes the focus is at the end
}

// Gives a setting that the browser keeps, after storing `value` if there is one. Null forgets it.
function remembered(name, value) {
  const key = `acdissect.${name}`;
  try {
    if (value === null) localStorage.removeItem(key);
    else if (value) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    return null; // the browser may allow a file no storage
  }
}

function showFacts(facts, warnings) {
  fill(byId("facts"), titled(facts.join("\n"), element("span", facts.join(" \u00b7 "))));
  fill(
    byId("warnings"),
    warnings.map((text) => noticeNode({ tone: "warning", text })),
  );
}

// A splitter resizes the element before it.
function setUpSplitter(splitter) {
  splitter.addEventListener("pointerdown", (event) => {
    const pane = splitter.previousElementSibling;
    const { left, top } = pane.getBoundingClientRect();
    const isColumn = splitter.offsetWidth > splitter.offsetHeight;
    event.preventDefault();
    drag(
      event,
      (moved) => (pane.style.flex = `0 1 ${isColumn ? moved.clientY - top : moved.clientX - left}px`),
    );
  });
}

// Keys that work anywhere but in a text box.
function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input, select, textarea") && event.key !== "Escape";
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || byId("help").open) return;
    if (Object.hasOwn(actions, event.key)) {
      event.preventDefault();
      actions[event.key]();
    }
  });
}

function toast(text) {
  const note = byId("toast");
  fill(note, text);
  note.animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, 2000);
}

// The older way, which needs no permission on a file: page.
function copy(text, what) {
  const give = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", give);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", give);
  toast(copied ? `Copied ${what}` : "The browser does not allow copying");
}
