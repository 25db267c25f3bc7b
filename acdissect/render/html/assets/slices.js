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
const TASKS = { channel: new MessageChannel(), waiting: [] };
TASKS.channel.port1.onmessage = () => TASKS.waiting.shift()();

const nextTask = () =>
  new Promise((resolve) => {
    TASKS.waiting.push(resolve);
    TASKS.channel.port2.postMessage(null);
  });
