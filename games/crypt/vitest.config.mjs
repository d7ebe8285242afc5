// Without a file here, vitest would take its settings from any folder above this one.
export default {};
