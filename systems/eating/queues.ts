/**
 * This tick's queues of eaters, each for the entity that they have reached, which is its head. They lie end to end in one
 * list, since as lists of their own they would be scattered over memory. No list is ever shortened.
 */
export class Queues {
  count = 0;
  /** A queue is the stretch of this from its start up to its end, and the first to eat is at the back. */
  readonly eaters: number[] = [];
  readonly heads: number[] = [];
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** Those who have joined since the last `lineUp`, each followed by its queue. */
  private readonly joined: number[] = [];
  private joinedLength = 0;
  private eaterCount = 0;
  /** The queues before this one have been lined up. */
  private first = 0;
  /** By entity: the queue that it heads, if it heads one. */
  private places = new Int32Array(0);

  clear(entities: number): void {
    if (this.places.length < entities) this.places = new Int32Array(entities);
    this.count = this.first = this.eaterCount = 0;
  }

  join(head: number, eater: number): void {
    let queue = this.places[head];
    if (queue < this.first || queue >= this.count || this.heads[queue] !== head) {
      queue = this.places[head] = this.count++;
      this.heads[queue] = head;
      this.ends[queue] = 0;
    }
    this.joined[this.joinedLength++] = eater;
    this.joined[this.joinedLength++] = queue;
    // Until they are lined up, this is the queue's length.
    this.ends[queue]++;
  }

  /** Stands those who have joined in their queues, as they came, and gives the first of those. Whoever joins later
   * starts a new one. */
  lineUp(): number {
    const { first, joined, joinedLength, eaters, starts, ends } = this;
    for (let queue = first; queue < this.count; queue++) {
      starts[queue] = this.eaterCount;
      this.eaterCount += ends[queue];
      ends[queue] = starts[queue];
    }
    while (eaters.length < this.eaterCount) eaters.push(0);
    for (let i = 0; i < joinedLength; i += 2) eaters[ends[joined[i + 1]]++] = joined[i];
    this.joinedLength = 0;
    this.first = this.count;
    return first;
  }
}
