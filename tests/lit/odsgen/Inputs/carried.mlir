!q = !int.fixed<4>

func.func private @step(!q, f32) -> !q

func.func @walk(%n: index, %other: f32, %float: f64) -> !q {
  %start = int.quantize %float : !q
  %end = scf.for %i = %n to %n step %n iter_args(%at = %start) -> !q {
    %next = func.call @step(%at, %other) : (!q, f32) -> !q
    scf.yield %next : !q
  }
  cf.br ^done(%end : !q)
^done(%result: !q):
  return %result : !q
}
