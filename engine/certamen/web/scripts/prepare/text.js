// The scenario's text. A backdrop behind the box colours it, and marks its errors line by line.

import { button, byId, capital, html } from "../../../viewer/scripts/dom.js";
import { call, file } from "../api.js";
import { plural, refused } from "../widgets.js";

const SAVE_MILLISECONDS = 350;
const REMARKS_MILLISECONDS = 600;
const MOST_LINES_COLOURED = 3000;
const COLOURED = /("(?:[^"\\]|\\.)*")|((?:^|\s)#(?:\s.*|$))|([\w'-]+(?: [\w'-]+)*(?=:(?:\s|$)))/g;

const linesOf = (text) => text.split(/\r?\n/);

function coloured(line) {
  const looks = [null, "", "comment", "key"];
  const parts = line.split(COLOURED);
  return parts.map((part, n) =>
    part && looks[n % 4] ? html("span", { class: looks[n % 4] }, part) : part,
  );
}

export class Text {
  box = byId("text");
  remarks = [];
  changed = [0, 0];

  constructor(page) {
    const { draft } = page;
    Object.assign(this, { page, draft });
    byId("editor").addEventListener("click", (click) => this.#enter(click));
    this.box.addEventListener("input", () => {
      draft.type(this.box.value);
      this.changed = [0, 0];
      this.#paint();
      clearTimeout(this.saving);
      this.saving = setTimeout(() => this.#save(), SAVE_MILLISECONDS);
    });
  }

  /** Moves what was clicked or selected in the backdrop into the box, and keeps it under the pointer. */
  #enter({ target }) {
    if (target === this.box) return;
    const [row, selection] = [target.closest("#backdrop > div"), getSelection()];
    const range = row && selection.rangeCount && selection.getRangeAt(0);
    const start = range ? this.#placeOf(range.startContainer, range.startOffset) : Infinity;
    const end = range ? this.#placeOf(range.endContainer, range.endOffset) : Infinity;
    const [top, { length }] = [row?.offsetTop, this.box.value];
    this.box.setSelectionRange(Math.min(start, length), Math.min(end, length));
    this.box.focus({ preventScroll: true });
    if (row) byId("editor").parentElement.scrollTop += row.offsetTop - top;
  }

  /** How many characters of the text come before a point in the backdrop. */
  #placeOf(node, offset) {
    const before = document.createRange();
    before.setStart(byId("backdrop"), 0);
    before.setEnd(node, offset);
    const lineEnds = Math.max(0, before.cloneContents().children.length - 1);
    return before.toString().length + lineEnds;
  }

  async #save() {
    await this.draft.save().catch((error) => this.draft.rival || refused(error));
  }

  show(before) {
    const { view, typed } = this.draft;
    if (typed === null) this.box.value = view.text;
    this.changed = before && typed === null ? difference(before.text, view.text) : [0, 0];
    this.remarks = [];
    this.#paint();
    const line = view.problems[0]?.line || (this.changed[1] && this.changed[0] + 1);
    if (line && typed === null) this.#scrollTo(line);
    clearTimeout(this.asking);
    if (view.is_ready) this.asking = setTimeout(() => this.#remark(view), REMARKS_MILLISECONDS);
  }

  /** What `check` would note. It can take a while, so it waits for a lull. */
  async #remark(view) {
    const remarks = await call("scenario/remarks", { file }).catch(() => []);
    if (view !== this.draft.view) return;
    Object.assign(this, { remarks, changed: [0, 0] });
    this.#paint();
  }

  /** Shows the line of the entry that is open. */
  point() {
    this.#paint();
    if (this.page.entry) this.#scrollTo(this.page.entry.line);
  }

  #paint() {
    const { problems } = this.draft.view;
    const [errors, notes] = [problems, this.remarks].map(
      (all) => new Set(all.map(({ line }) => line)),
    );
    const lines = linesOf(this.box.value);
    const lookOf = (number) =>
      (errors.has(number) && "error") ||
      (number > this.changed[0] && number <= this.changed[1] && "changed") ||
      (number === this.page.entry?.line && "pointed") ||
      (notes.has(number) ? "note" : "");
    const parts = (line) => (lines.length > MOST_LINES_COLOURED ? [line] : coloured(line));
    const rows = document.createDocumentFragment();
    lines.forEach((line, n) => rows.append(html("div", { class: lookOf(n + 1) }, ...parts(line))));
    byId("backdrop").replaceChildren(rows);
    this.box.setAttribute("aria-invalid", problems.length > 0);
    this.#list(problems);
  }

  #list(problems) {
    const listed = JSON.stringify([problems, this.remarks]);
    if (listed === this.listed) return;
    this.listed = listed;
    const item = (look) => (one) => {
      const parts = [one.line > 0 && html("b", {}, `Line ${one.line} `), capital(one.message)];
      return html(
        "li",
        { class: look },
        button({}, () => this.#goTo(one.line), ...parts),
      );
    };
    byId("problems").replaceChildren(...problems.map(item("error")));
    byId("remarks").hidden = !this.remarks.length;
    byId("remarks").firstElementChild.textContent =
      `${plural(this.remarks.length, "note")} on this scenario`;
    byId("remarks").lastElementChild.replaceChildren(...this.remarks.map(item("note")));
  }

  #goTo(line) {
    const at = linesOf(this.box.value)
      .slice(0, Math.max(0, line - 1))
      .reduce((sum, text) => sum + text.length + 1, 0);
    this.box.setSelectionRange(at, at);
    this.box.focus({ preventScroll: true });
    this.#scrollTo(line);
  }

  #scrollTo(line) {
    const [row, pane] = [byId("backdrop").children[line - 1], byId("editor").parentElement];
    const top = (row?.offsetTop ?? pane.scrollTop) - pane.scrollTop;
    if (top < 0 || top > pane.clientHeight - 60) pane.scrollTop += top - pane.clientHeight / 3;
  }
}

/** The lines of the new text that differ: those after the first number, up to the second. */
function difference(before, after) {
  const [old, now] = [linesOf(before), linesOf(after)];
  const first = now.findIndex((line, n) => line !== old[n]);
  const kept = now.toReversed().findIndex((line, n) => line !== old.at(-1 - n));
  return first < 0 ? [0, 0] : [first, Math.max(first, now.length - kept)];
}
