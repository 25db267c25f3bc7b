// Long jobs that leave the page responsive.

const SLICE_MS = 12;

// Calls `step` for each index, leaving time for input and painting. Gives false once `isStale` says so.
async function inSlices(count, step, isStale = () => false) {
  for (let index = 0; index < count;) {
    const until = performance.now() + SLICE_MS;
    do step(index++);
    while (index < count && (index % 64 || performance.now() < until));
    if (index < count) await nextTask();
    if (isStale()) return false;
  }
  return true;
}

// Unlike a timer, a message is not slowed down in a background tab.
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
