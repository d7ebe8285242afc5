// The types of map files and images that are imported `with { type: "text" }` or `with { type: "bytes" }`.

declare module "*.tmx" {
  const text: string;
  export default text;
}
declare module "*.tmj" {
  const text: string;
  export default text;
}
declare module "*.xp" {
  const bytes: Uint8Array;
  export default bytes;
}
declare module "*.png" {
  const bytes: Uint8Array;
  export default bytes;
}
