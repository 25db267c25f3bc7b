// The objects of a capture, with the card of the chosen one under them.

class ObjectList {
  // `onChoose` takes an object or null, and `goTo` a frame and an object.
  constructor(messages, sessions, { onChoose, goTo }) {
    Object.assign(this, { messages, goTo, shown: null, session: "" });
    this.hasSessions = sessions.length > 1;
    this.players = new Map(sessions);
    const { compare } = new Intl.Collator("en");
    const named = messages.objects
      .filter((one) => one.name)
      .sort((a, b) => compare(a.name.trim(), b.name.trim()));
    const all = [...named, ...messages.objects.filter((object) => !object.name)];
    const pane = byId("object-list");
    this.caption = element(".count", countText(all.length));
    this.list = new VirtualList(
      pane.querySelector(".list"),
      (object) => this.row(object),
      () => {},
    );
    this.list.onOpen = onChoose;
    this.inSession = () => all.filter((object) => !this.session || object.session === Number(this.session));
    const wordsOf = (object) => `${object.name ?? ""} ${object.kind ?? ""} ${idText(object.id)}`;
    this.narrow = narrowable(pane.querySelector("input"), this.list, this.inSession, wordsOf);
    byId("close-object").addEventListener("click", () => {
      this.list.box.focus();
      onChoose(null);
    });
  }

  row(object) {
    return element(
      "div",
      this.hasSessions && titled(this.sessionText(object), element(".badge", object.session)),
      element(".grow", printable(object.name ?? ""), element(".key", ` ${object.kind ?? ""}`)),
      element(".key.mono", idText(object.id)),
    );
  }

  sessionText({ session }) {
    return this.hasSessions && sessionName(session, this.players.get(session));
  }

  show(object, session) {
    if (session !== this.session) {
      this.session = session;
      this.narrow();
      fill(this.caption, countText(this.inSession().length));
    }
    if (object === this.shown) return;
    const card = byId("card");
    const hadFocus = card.contains(document.activeElement);
    byId("object").hidden = !(this.shown = object);
    if (!object) return;
    fill(
      card,
      objectCard(object, this.messages, this.sessionText(object), (frame) => this.goTo(frame, object)),
    );
    card.scrollTop = 0;
    if (hadFocus) card.focus();
    this.list.mark(this.list.items.indexOf(object), true);
  }
}

const sessionName = (number, who) => `Session ${number}${who ? `: ${printable(who)}` : ""}`;
