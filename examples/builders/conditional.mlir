func.func private @conditional(i1, memref<f64>, memref<f64>)

memref.global constant @two : memref<f64> = dense<2.0>

func.func @show(%condition: i1) {
  %input = memref.get_global @two : memref<f64>
  %output = memref.alloca() : memref<f64>
  call @conditional(%condition, %input, %output) : (i1, memref<f64>, memref<f64>) -> ()
  %result = memref.load %output[] : memref<f64>
  vector.print %result : f64
  return
}

func.func @main() -> i32 {
  %true = arith.constant true
  %false = arith.constant false
  call @show(%true) : (i1) -> ()
  call @show(%false) : (i1) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
