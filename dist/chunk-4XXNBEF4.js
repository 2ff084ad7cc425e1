import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// node_modules/tree-sitter-go/tree-sitter-go.wasm
var tree_sitter_go_default = "./tree-sitter-go.wasm";

export {
  tree_sitter_go_default
};
