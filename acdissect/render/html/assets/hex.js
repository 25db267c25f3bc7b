// A message's bytes, shaded by the field that each belongs to.

class Hex {
  constructor(box, { onSelect, onHover }) {
    this.list = new VirtualList(box, (offset) => this.row(offset));
    this.leaves = [];
    const leafAt = ({ target }) => this.leaves[this.owners?.[target.dataset.offset] - 1];
    box.addEventListener("click", (event) => leafAt(event) && onSelect(leafAt(event)));
    box.addEventListener("mouseover", (event) => onHover(leafAt(event)));
    box.addEventListener("mouseleave", () => onHover(null));
    new ResizeObserver(() => {
      if (!this.data || !box.clientWidth) return;
      this.lay();
      this.select(this.selected);
    }).observe(box);
  }

  show(data, roots, marked) {
    Object.assign(this, { data, leaves: [], selected: null, hovered: null });
    this.owners = new Uint32Array(data.length); // a place in `leaves`, from 1
    this.marked = new Array(marked.size && data.length);
    const claim = (leaf) =>
      this.owners[leaf.start] || this.owners.fill(this.leaves.push(leaf), leaf.start, leaf.end);
    for (const root of roots) root.eachLeaf((leaf) => leaf.end > leaf.start && claim(leaf));
    for (const [span, shade] of marked) this.marked.fill(shade, span.start, span.end);
    this.list.box.scrollTop = 0;
    this.lay();
  }

  lay() {
    const width = this.list.box.clientWidth;
    this.width = width && width < 520 ? 8 : 16;
    this.list.show(
      Array.from({ length: Math.ceil(this.data.length / this.width) }, (_, row) => row * this.width),
    );
  }

  select(span) {
    this.selected = span;
    if (span) this.list.mark(Math.floor(span.start / this.width), true);
    this.repaint();
  }

  hover(span) {
    this.hovered = span;
    this.repaint();
  }

  repaint() {
    for (const cell of this.list.sheet.querySelectorAll("[data-offset]")) this.shade(cell);
  }

  shade(cell) {
    const offset = Number(cell.dataset.offset);
    const leaf = this.leaves[this.owners[offset] - 1];
    const within = (span) => span && offset >= span.start && offset < span.end;
    cell.className = [
      leaf?.kind === "unread" ? "unread" : this.owners[offset] % 2 ? "odd" : "",
      this.data[offset] ? "" : "zero",
      this.marked[offset] ?? "",
      within(this.selected) ? "chosen" : within(this.hovered) ? "hovered" : "",
    ].join(" ");
  }

  row(start) {
    const bytes = [...this.data.subarray(start, start + this.width)];
    const cells = (text) =>
      bytes.map((byte, index) => {
        const cell = element("span", text(byte));
        cell.dataset.offset = start + index;
        this.shade(cell);
        return cell;
      });
    const digits = element(
      ".digits",
      cells((byte) => BYTE_DIGITS[byte]),
    );
    digits.style.width = `${this.width * 3}ch`;
    const letters = cells((byte) => (byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : "\u00b7"));
    return element(
      "div",
      element(".offset", start.toString(16).padStart(4, "0")),
      digits,
      element(".letters", letters),
    );
  }
}
