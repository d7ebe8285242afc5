/** A binary heap of a map's cells, which gives the one with the lowest priority first. */
export class CellQueue {
  /** By cell. Set a cell's priority before you `add` it. */
  readonly priorities: Float64Array;
  size = 0;
  /** The cells, from index 1. */
  readonly #heap: Int32Array;
  /** Each cell's index in the heap, or 0. */
  readonly #places: Int32Array;

  constructor(priorities: Float64Array) {
    this.priorities = priorities;
    this.#heap = new Int32Array(priorities.length + 1);
    this.#places = new Int32Array(priorities.length);
  }

  /** Adds a cell, or moves it forwards if it is waiting and its priority has been lowered. */
  add(cell: number): void {
    const { priorities } = this;
    const heap = this.#heap;
    let place = this.#places[cell] || ++this.size;
    for (; place > 1 && priorities[cell] < priorities[heap[place >> 1]]; place >>= 1)
      this.#put(heap[place >> 1], place);
    this.#put(cell, place);
  }

  pop(): number {
    const { priorities } = this;
    const heap = this.#heap;
    const first = heap[1];
    const last = heap[this.size--];
    let place = 1;
    for (let child = 2; child <= this.size; child = 2 * place) {
      if (child < this.size && priorities[heap[child + 1]] < priorities[heap[child]]) child++;
      if (priorities[last] <= priorities[heap[child]]) break;
      this.#put(heap[child], place);
      place = child;
    }
    this.#put(last, place);
    this.#places[first] = 0;
    return first;
  }

  clear(): void {
    for (; this.size > 0; this.size--) this.#places[this.#heap[this.size]] = 0;
  }

  #put(cell: number, place: number): void {
    this.#heap[place] = cell;
    this.#places[cell] = place;
  }
}
