import "get-east-asian-width";

// The package exports these for is-fullwidth-code-point, but leaves them out of its types.
declare module "get-east-asian-width" {
  export function _isFullwidth(codePoint: number): boolean;
  export function _isWide(codePoint: number): boolean;
}
