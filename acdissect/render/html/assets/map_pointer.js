// The pointer on the map: it zooms, pans, names and picks.

const ZOOM_STEP = 1.4;
const DRAG_SLACK = 4;
const MOST_NAMED = 5;

class MapPointer {
  // `targetsAt` takes a pixel. `draw` is called when the camera has moved.
  constructor(camera, targetsAt, draw) {
    const { canvas } = camera;
    Object.assign(this, { camera, canvas, targetsAt, draw, tip: element("div.tip") });
    canvas.addEventListener("pointerdown", (event) => event.button === 0 && this.press(event));
    canvas.addEventListener("pointermove", (event) => this.name(event.buttons ? null : event));
    canvas.addEventListener("pointerleave", () => this.name(null));
    const zoom = (event) => {
      event.preventDefault();
      this.draw(camera.zoom(ZOOM_STEP ** -Math.sign(event.deltaY), [event.offsetX, event.offsetY]));
    };
    canvas.addEventListener("wheel", zoom, { passive: false });
  }

  // A drag pans. Further clicks at one place go through all that is there.
  press(down) {
    const from = [down.offsetX, down.offsetY];
    const held = this.camera.toWorld(from);
    let isDragged = false;
    const move = ({ offsetX, offsetY }) => {
      isDragged ||= Math.hypot(offsetX - from[0], offsetY - from[1]) > DRAG_SLACK;
      if (isDragged) this.draw(this.camera.hold(held, [offsetX, offsetY]));
    };
    drag(down, move, () => {
      const targets = isDragged ? [] : this.targetsAt(from);
      this.clicks = String(from) === this.lastClick ? this.clicks + 1 : 0;
      this.lastClick = String(from);
      const target = targets[this.clicks % targets.length];
      if (target) (target.path ?? target).pick(target.spot);
    });
  }

  name(event) {
    const { tip, camera } = this;
    const targets = event ? this.targetsAt([event.offsetX, event.offsetY]) : [];
    const line = ({ path, text, spot }) =>
      element(
        "div",
        element("b", printable(path ? path.layer.name : text)),
        element("div.key", spotText(spot)),
      );
    const more = targets.length - MOST_NAMED;
    fill(tip, targets.slice(0, MOST_NAMED).map(line), more > 0 && element(".key", `and ${more} more`));
    this.canvas.style.cursor = targets.length ? "pointer" : "";
    if (!targets.length) return;
    const above = event.offsetY + 16 + tip.offsetHeight > camera.height;
    tip.style.left = `${Math.max(0, Math.min(event.offsetX + 12, camera.width - tip.offsetWidth))}px`;
    tip.style.top = `${Math.max(0, above ? event.offsetY - 12 - tip.offsetHeight : event.offsetY + 16)}px`;
  }
}
