// Edits one part of the open problem. What is typed stays until it is saved or discarded.

import { box, button, element, fault, fill, once, paragraph } from "../dom.js";
import { Slot } from "../typed.js";
import { say } from "../words.js";
import { refusal } from "./conflicts.js";

/** @import { Content, Edit, Fields, Kind } from "../types" */
/** @import { Desk } from "../views/problem.js" */

/** @type {Kind[]} */
const SINGLE_KINDS = ["settings", "statement", "spec"];

export class PartForm {
  #desk;
  #fields;
  /** @type {Slot<Content>} */
  #typed;
  #outcome = element("div", { role: "status" });
  #mark = element("small", {}, say("Not saved yet", "아직 저장하지 않았습니다"));
  #discard = button(say("Discard the edits", "고친 내용 버리기"), () => this.forgetEdits(), "quiet");
  #remove = button(say("Remove", "지우기"), () => this.#send(null), "quiet danger");
  /** What it shows while the part is not there. @type {Content} */
  blank = {};
  /** Called when its content may have changed. */
  onChange = () => {};
  /** Called when it shows why it was not saved. */
  onRefused = () => {};
  /** Called when it has been saved. */
  onSaved = () => this.tell(paragraph(say("Saved.", "저장했습니다."), "good"));

  /**
   * @param {Desk} desk
   * @param {Kind} kind
   * @param {string | null} name null for a new part, or for the only one of its kind
   * @param {Fields} fields
   * @param {string} saveLabel
   */
  constructor(desk, kind, name, fields, saveLabel = say("Save", "저장")) {
    this.#desk = desk;
    this.#fields = fields;
    this.#typed = new Slot(desk.state.key, `part:${kind}:${name ?? ""}`);
    this.kind = kind;
    this.name = name;
    const save = element("button", { className: "primary" }, saveLabel);
    const actions = box("actions", save, this.#discard, this.#mark, this.#remove);
    this.element = element("form", {}, fields.element, actions, this.#outcome);
    this.element.oninput = () => {
      this.#typed.write(fields.read());
      if (this.#isAsSaved()) this.#typed.clear();
      this.tell();
      this.#showState();
    };
    const submit = once(() => this.save([]));
    this.element.onsubmit = (event) => {
      event.preventDefault();
      submit();
    };
    desk.forms.add(this);
    fields.write(this.#typed.read() ?? {});
  }

  get part() {
    const all = this.#desk.state.parts(this.kind);
    return SINGLE_KINDS.includes(this.kind) ? all[0] : all.find(({ name }) => name === this.name);
  }

  /** @returns {Edit | null} */
  get unsaved() {
    const content = this.#typed.read();
    return content && { kind: this.kind, name: this.name, content };
  }

  /** Shows the part as it is now, unless there are edits. */
  refresh() {
    if (this.#isAsSaved()) this.#typed.clear();
    else if (!this.unsaved) this.#fields.write(this.part?.content ?? this.blank);
    this.#showState();
  }

  /** @param {Edit[]} removals of the parts that speak against it */
  save(removals) {
    return this.#send(this.#fields.read(), removals);
  }

  forgetEdits() {
    this.#typed.clear();
    this.tell();
    this.refresh();
  }

  /** @param {Edit} edit one of its own, which has been made. More may have been typed since. */
  markSaved({ content }) {
    if (content === null || JSON.stringify(content) === JSON.stringify(this.#fields.read()))
      this.forgetEdits();
    if (content !== null) this.onSaved();
  }

  /** @param {Node[]} message */
  tell(...message) {
    fill(this.#outcome, ...message);
  }

  /** Brings it into view, in whichever tab it is. */
  reveal() {
    this.#desk.tabs.selectAround(this.element);
    const fold = this.element.closest("details");
    if (fold) fold.open = true;
    /** @type {HTMLElement | null} */ (
      this.element.querySelector("input, textarea, [role=textbox]")
    )?.focus();
  }

  #isAsSaved() {
    const saved = this.part?.content ?? this.blank;
    const typed = Object.entries(this.#fields.read());
    return typed.every(([name, value]) => value === (saved[name] ?? (name === "runtime" ? value : "")));
  }

  #showState() {
    this.#mark.hidden = this.#discard.hidden = !this.unsaved;
    this.#remove.hidden = !this.part || this.kind === "settings";
    this.onChange();
  }

  /**
   * @param {Content | null} content
   * @param {Edit[]} removals
   */
  async #send(content, removals = []) {
    const edit = { kind: this.kind, name: this.name, content };
    this.tell();
    try {
      const conflicts = await this.#desk.state.change([edit, ...removals]);
      if (conflicts.length === 0) return this.markSaved(edit);
      this.tell(refusal(this.#desk, conflicts, (more) => this.save([...removals, ...more])));
    } catch (error) {
      this.tell(fault(error));
    }
    this.onRefused();
    this.#outcome.scrollIntoView({ block: "nearest" });
  }
}
