// Keeps what is selected and filtered in the address, after its #, so that the address is a link.

const ADDRESS_PAUSE_MS = 100; // browsers refuse to change an address much more often

class Address {
  // `state` gives an object of which empty values are left out. `restore` takes URLSearchParams.
  constructor(state, restore) {
    Object.assign(this, { state, restore, pause: null, isStale: false });
    addEventListener("hashchange", () => this.read());
    byId("link").addEventListener("click", () => copy(this.url(), "a link to this view"));
  }

  // A bare number is a frame.
  read() {
    this.isStale = false;
    const text = location.hash.slice(1);
    return this.restore(new URLSearchParams(/^\d/.test(text) ? `frame=${text}` : text));
  }

  url() {
    const entries = Object.entries(this.state()).filter(([, value]) => value || value === 0);
    const text = String(new URLSearchParams(entries)).replace(/%2C|%3A/g, decodeURIComponent);
    return `${location.href.split("#")[0]}#${text}`;
  }

  write() {
    this.isStale = Boolean(this.pause);
    if (this.pause) return;
    history.replaceState(null, "", this.url());
    this.written = location.href;
    this.pause = setTimeout(() => {
      this.pause = null;
      if (this.isStale && location.href === this.written) this.write(); // or else the user has put in another
    }, ADDRESS_PAUSE_MS);
  }
}

// "2173.2" is the second of the things in frame 2173.
const placeName = (frame, nth) => (nth ? `${frame}.${nth + 1}` : String(frame));

function parsePlace(text) {
  const [frame, nth = 1] = (text ?? "").split(".").map(Number);
  return frame > 0 ? { frame, nth: nth > 0 ? nth - 1 : 0 } : null;
}

// The filter buttons that are not as the page began, by their ids.
const TOGGLES = {
  all: () => [...document.querySelectorAll(".toolbar .filter[id]")],
  isUsual: (toggle) => isPressed(toggle) !== toggle.classList.contains("rare"),
  reset: (switched = []) =>
    TOGGLES.all().forEach((one) =>
      setPressed(one, one.classList.contains("rare") === switched.includes(one.id)),
    ),
  state() {
    const switched = TOGGLES.all().filter((toggle) => !TOGGLES.isUsual(toggle));
    const ids = (pressed) => switched.filter((one) => isPressed(one) === pressed).map((one) => one.id);
    return { hide: ids(false).join(), only: ids(true).join() };
  },
  restore: (link) => TOGGLES.reset(`${link.get("hide")},${link.get("only")}`.split(",")),
};
