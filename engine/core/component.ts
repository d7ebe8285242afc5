/** An entity's id, which is also its index in every store. Ids start at 1, so 0 can mean nobody. */
export type Entity = number;

type Column = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Float64Array;

/** Field names, each with the typed array that holds it. */
export type Fields = Readonly<Record<string, new (length: number) => Column>>;

/** A kind of data that entities can have. It holds no data itself, so worlds can share it. */
export interface Component<F extends Fields = Fields> {
  readonly name: string;
  readonly fields: F;
}

/** One world's data for a component: `store.field[entity]`. */
export type Store<F extends Fields> = { readonly [K in keyof F]: InstanceType<F[K]> };

/** Declares a component: `component("torch", { fuel: Int16Array })`. The name appears in errors. */
export function component<const F extends Fields>(name: string, fields: F): Component<F> {
  return { name, fields };
}

export function createStore<F extends Fields>({ fields }: Component<F>, length: number): Store<F> {
  // fromEntries, unlike a loop of assignments, always gives an object with fast property access.
  const columns = Object.entries(fields).map(([name, Type]) => [name, new Type(length)]);
  return Object.fromEntries(columns) as Store<F>;
}
