// For --split-input-file --verify-diagnostics.

// expected-error @+1 {{at most 31 bits fit after the point}}
func.func private @too_fine(!sample.fixed<32>)

// -----

func.func @not_fixed(%x: f64) {
  // expected-error @+1 {{must be a 32-bit number}}
  %0 = "sample.quantize"(%x) : (f64) -> i32
  return
}
