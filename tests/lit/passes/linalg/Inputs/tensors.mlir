// A layer on tensors: a product, a rectifier that sees its position, and the sums of the rows. The
// start of the product is read again afterwards, so nothing may have overwritten it.

!mk = tensor<$mx$kxi32>
!kn = tensor<$kx$nxi32>
!mn = tensor<$mx$nxi32>
!m = tensor<$mxi32>
#each = affine_map<(i, j) -> (i, j)>

func.func @layer(%a: !mk, %b: !kn, %start: !mn, %zeros: !m) -> !m {
  %product = linalg.matmul ins(%a, %b : !mk, !kn) outs(%start : !mn) -> !mn
  %rectified = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel", "parallel"]}
      ins(%start : !mn) outs(%product : !mn) {
  ^step(%first: i32, %x: i32):
    %j = linalg.index 1 : index
    %floor = arith.index_cast %j : index to i32
    %high = arith.maxsi %x, %floor : i32
    %y = arith.addi %high, %first : i32
    linalg.yield %y : i32
  } -> !mn
  %sums = linalg.reduce { arith.addi } ins(%rectified : !mn) outs(%zeros : !m) dimensions = [1]
  return %sums : !m
}

func.func @numbers(%rows: index, %columns: index) -> tensor<?x?xi32> {
  %blank = tensor.empty(%rows, %columns) : tensor<?x?xi32>
  %filled = linalg.map outs(%blank : tensor<?x?xi32>) (%old: i32) {
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %n = affine.apply affine_map<(i, j) -> ((i * 5 + j * 3) mod 11 - 4)>(%i, %j)
    %x = arith.index_cast %n : index to i32
    linalg.yield %x : i32
  }
  return %filled : tensor<?x?xi32>
}

func.func @main() -> i32 {
  %m = arith.constant $M : index
  %n = arith.constant $N : index
  %k = arith.constant $K : index
  %a0 = call @numbers(%m, %k) : (index, index) -> tensor<?x?xi32>
  %b0 = call @numbers(%k, %n) : (index, index) -> tensor<?x?xi32>
  %start0 = call @numbers(%m, %n) : (index, index) -> tensor<?x?xi32>
  %zeros0 = arith.constant dense<0> : tensor<$Mxi32>
  %a = tensor.cast %a0 : tensor<?x?xi32> to !mk
  %b = tensor.cast %b0 : tensor<?x?xi32> to !kn
  %start = tensor.cast %start0 : tensor<?x?xi32> to !mn
  %zeros = tensor.cast %zeros0 : tensor<$Mxi32> to !m
  %sums = call @layer(%a, %b, %start, %zeros) : (!mk, !kn, !mn, !m) -> !m
  affine.for %i = 0 to $M {
    %sum = tensor.extract %sums[%i] : !m
    vector.print %sum : i32
  }
  %ok = arith.constant 0 : i32
  return %ok : i32
}
