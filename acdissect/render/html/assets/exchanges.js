// An action and its answers, shown with either.

const MOST_ANSWERS_SHOWN = 40;
const OUTCOMES = { refused: "refused", unended: "its end never came" };

class Exchanges {
  constructor({ actions, outcomes, left_out }, messages) {
    Object.assign(this, { messages, actions: new Map(actions), answers: new Map() });
    Object.assign(this, { outcomes: new Map(outcomes), leftOut: new Map(left_out) });
    for (const [answer, action] of actions) append(this.answers, action, answer);
  }

  // The index of the action that a message answers or is, if anything is known of its answers.
  actionOf(index) {
    const isAction = this.answers.has(index) || this.outcomes.has(index) || this.leftOut.has(index);
    return isAction ? index : this.actions.get(index);
  }

  // `goTo` and `list` take a message's index.
  nodes(index, goTo, list) {
    const action = this.actionOf(index);
    if (action === undefined) return null;
    const { time } = this.messages.columns;
    const answers = this.answers.get(action) ?? [];
    const line = (other) => {
      const message = this.messages.get(other);
      const delay = `+${countText(Math.round(1000 * (time[other] - time[action])))} ms`;
      const when = element(".key.when", other === action ? `frame ${message.frame}` : delay);
      const name = button(".link", message.kind.label, "Go there", () => goTo(other));
      return element("div.answer", when, name, " ", element(".mono", summaryNodes(message)));
    };
    const title =
      action === index
        ? plural(answers.length, "answer")
        : `Answer ${answers.indexOf(index) + 1} of ${answers.length} to this action`;
    const remarks = [
      OUTCOMES[this.outcomes.get(action)],
      this.leftOut.has(action) && `${countText(this.leftOut.get(action))} more not on this page`,
      action === index && answers.length > MOST_ANSWERS_SHOWN && `the first ${MOST_ANSWERS_SHOWN} stand here`,
    ];
    const heading = element(
      "div.key",
      element("b", title),
      remarks.map((text) => text && ` \u00b7 ${text}`),
      answers.length > 0 &&
        button(".quiet", "List them", "Only this action and its answers (a)", () => list(action)),
    );
    return [heading, (action === index ? answers.slice(0, MOST_ANSWERS_SHOWN) : [action]).map(line)];
  }
}
