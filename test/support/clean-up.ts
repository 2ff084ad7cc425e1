const pending = [];

export function afterThisFile(work) {
  pending.push(work);
}

export function cleanUp() {
  for (const work of pending.splice(0).reverse()) work();
}
