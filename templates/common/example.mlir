// Prints pi as it is with 8 bits after the point.
func.func @main() -> i32 {
  %pi = arith.constant 3.14159265 : f64
  %fixed = sample.quantize %pi : !sample.fixed<8>
  %float = sample.dequantize %fixed : !sample.fixed<8>

  // There and back again changes nothing, so --canonicalize removes one round.
  %same = sample.quantize %float : !sample.fixed<8>
  %rounded = sample.dequantize %same : !sample.fixed<8>

  vector.print %rounded : f64
  %status = arith.constant 0 : i32
  return %status : i32
}
