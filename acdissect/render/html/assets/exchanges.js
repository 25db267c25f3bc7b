// An action and its answers, shown with either.

const MOST_ANSWERS_SHOWN = 40;
const OUTCOMES = { refused: "refused", unended: "its end never came" };

class Exchanges {
  constructor({ answers, actions, outcomes, left_out }, messages) {
    Object.assign(this, { messages, answers: unstepped(answers), asked: unstepped(actions) });
    Object.assign(this, { outcomes: new Map(outcomes), leftOut: new Map(left_out) });
    this.actions = new Int32Array(messages.count).fill(-1);
    for (const action of [...this.outcomes.keys(), ...this.leftOut.keys()]) this.actions[action] = action;
    this.asked.forEach((action, at) => (this.actions[action] = this.actions[this.answers[at]] = action));
  }

  // The index of the action that a message answers or is, if anything is known of its answers.
  actionOf(index) {
    return this.actions[index] >= 0 ? this.actions[index] : undefined;
  }

  // `goTo` and `list` take a message's index.
  nodes(index, goTo, list) {
    const action = this.actionOf(index);
    if (action === undefined) return null;
    const { time } = this.messages.columns;
    const answers = this.answers.filter((_, at) => this.asked[at] === action);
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
