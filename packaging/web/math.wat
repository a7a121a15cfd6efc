;; WebAssembly's own instructions, in place of TeaVM's calls to JavaScript and of the branches that WasmMath stands in for.
;; Each gives Java's bits.
(module
  (func (export "sqrt") (param f64) (result f64) (f64.sqrt (local.get 0)))
  (func (export "floor") (param f64) (result f64) (f64.floor (local.get 0)))
  (func (export "ceil") (param f64) (result f64) (f64.ceil (local.get 0)))
  (func (export "absFloat") (param f32) (result f32) (f32.abs (local.get 0)))
  (func (export "absDouble") (param f64) (result f64) (f64.abs (local.get 0))))
