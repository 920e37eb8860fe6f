// Trade a key: coast, request a key from any chest that you touch, and pay it to a gate that promises to open.
// An offer is settled only if the other side makes one that matches it.
function propose(self) {
  const transfer = [];
  for (const other of self.overlaps) {
    if (other.is('chest')) {
      transfer.push({ other: other.id, bid: { request: { inventory: 'key' } }, ask: { inventory: 'key' } });
    }
    if (other.is('gate') && self.inventory.includes('key')) {
      // An ask can be a function of the two bids.
      transfer.push({ other: other.id, bid: { inventory: 'key' }, ask: (mine, theirs) => theirs.promise?.open > 0 });
    }
  }
  return { rotation: self.bearing(self.vx, self.vy), transfer };
}
