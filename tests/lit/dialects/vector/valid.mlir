// The text below is as it is printed, whether it is read in this form or in the generic one.
// RUN: grep -v '^//' %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (0, d0)>
module {
  func.func @elements(%arg0: vector<3x5xi16>, %arg1: index, %arg2: vector<[4]xi32>, %arg3: vector<i16>) {
    %0 = vector.extract %arg0[2] : vector<5xi16> from vector<3x5xi16>
    %1 = vector.extract %arg0[-1, %arg1] : i16 from vector<3x5xi16>
    %2 = vector.extract %arg0[1, 1] : vector<1xi16> from vector<3x5xi16>
    %3 = vector.insert %0, %arg0 [%arg1] : vector<5xi16> into vector<3x5xi16>
    %4 = vector.insert %1, %arg3 [] : i16 into vector<i16>
    %5 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<3x5xi16> to vector<2x5xi16>
    %6 = vector.insert_strided_slice %2, %arg0 {offsets = [2, 4], strides = [1]} : vector<1xi16> into vector<3x5xi16>
    %7 = vector.scalable.extract %arg2[2] : vector<2xi32> from vector<[4]xi32>
    %8 = vector.scalable.insert %7, %arg2[0] : vector<2xi32> into vector<[4]xi32>
    %9:2 = vector.to_elements %7 : vector<2xi32>
    %10 = vector.from_elements %9#1, %9#0 : vector<2x1xi32>
    %11 = vector.step : vector<[2]xindex>
    %vscale = vector.vscale
    return
  }
  func.func @shapes(%arg0: vector<3x[2]xi32>, %arg1: vector<i16>, %arg2: vector<3x1xi8>) {
    %0 = vector.shape_cast %arg0 : vector<3x[2]xi32> to vector<[6]xi32>
    %1 = vector.bitcast %arg0 : vector<3x[2]xi32> to vector<3x[1]xindex>
    %2 = vector.broadcast %arg2 : vector<3x1xi8> to vector<2x3x[7]xi8>
    %3 = vector.transpose %arg0, [1, 0] : vector<3x[2]xi32> to vector<[2]x3xi32>
    %4 = vector.shuffle %arg1, %arg1 [1, -1, 0] : vector<i16>, vector<i16>
    %5 = vector.interleave %arg1, %arg1 : vector<i16> -> vector<2xi16>
    %res1, %res2 = vector.deinterleave %arg0 : vector<3x[2]xi32> -> vector<3x[1]xi32>
    return
  }
  func.func @arithmetic(%arg0: vector<3x5xf32>, %arg1: vector<5xf32>, %arg2: vector<3xf32>, %arg3: f32) {
    %0 = vector.fma %arg1, %arg1, %arg1 : vector<5xf32>
    %1 = vector.reduction <maximumf>, %arg1, %arg3 fastmath<nnan> : vector<5xf32> into f32
    %2 = vector.multi_reduction <mul>, %arg0, %arg3 [0, 1] : vector<3x5xf32> to f32
    %dest, %accumulated_value = vector.scan <add>, %arg0, %arg2 {inclusive = false, reduction_dim = 1 : i64} : vector<3x5xf32>, vector<3xf32>
    %3 = vector.outerproduct %arg2, %arg1 : vector<3xf32>, vector<5xf32>
    %4 = vector.outerproduct %arg2, %arg3, %arg2 {kind = #vector.kind<minnumf>} : vector<3xf32>, f32
    %5 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 {note} : vector<3x5xf32>, vector<5xf32> into vector<3xf32>
    return
  }
  func.func @memory(%arg0: memref<?x?xi8>, %arg1: tensor<?xi8>, %arg2: index, %arg3: vector<3xi1>, %arg4: vector<3xi8>, %arg5: memref<3x8xi32>) {
    %0 = vector.load %arg0[%arg2, %arg2] {nontemporal = true} : memref<?x?xi8>, vector<2x3xi8>
    vector.store %arg4, %arg0[%arg2, %arg2] {alignment = 4 : i64} : memref<?x?xi8>, vector<3xi8>
    %1 = vector.maskedload %arg0[%arg2, %arg2], %arg3, %arg4 : memref<?x?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
    vector.maskedstore %arg0[%arg2, %arg2], %arg3, %arg4 : memref<?x?xi8>, vector<3xi1>, vector<3xi8>
    %2 = vector.expandload %arg0[%arg2, %arg2], %arg3, %arg4 : memref<?x?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
    vector.compressstore %arg0[%arg2, %arg2], %arg3, %arg4 : memref<?x?xi8>, vector<3xi1>, vector<3xi8>
    %3 = vector.gather %arg1[%arg2] [%arg4], %arg3, %arg4 : tensor<?xi8>, vector<3xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
    %4 = vector.scatter %arg1[%arg2] [%arg4], %arg3, %arg4 : tensor<?xi8>, vector<3xi8>, vector<3xi1>, vector<3xi8> -> tensor<?xi8>
    %5 = vector.type_cast %arg5 : memref<3x8xi32> to memref<3xvector<8xi32>>
    vector.print %arg4 : vector<3xi8> punctuation <close>
    vector.print str "done"
    vector.print
    return
  }
  func.func @transfers(%arg0: memref<?x?xi8>, %arg1: tensor<?xi8>, %arg2: memref<?xvector<3xi8>>, %arg3: index, %arg4: i8, %arg5: vector<3xi1>, %arg6: vector<3xi8>) {
    %0 = vector.transfer_read %arg0[%arg3, %arg3], %arg4, %arg5 {in_bounds = [true, false], permutation_map = #map3} : memref<?x?xi8>, vector<7x3xi8>
    %1 = vector.transfer_read %arg2[%arg3], %arg6 : memref<?xvector<3xi8>>, vector<2x3xi8>
    %2 = vector.transfer_write %arg6, %arg1[%arg3], %arg5 : vector<3xi8>, tensor<?xi8>
    vector.transfer_write %0, %arg0[%arg3, %arg3] {in_bounds = [false, true]} : vector<7x3xi8>, memref<?x?xi8>
    return
  }
  func.func @masks(%arg0: tensor<?xi8>, %arg1: index, %arg2: i8, %arg3: vector<3xi8>) {
    %0 = vector.constant_mask [2, 4] : vector<3x[4]xi1>
    %1 = vector.create_mask %arg1 : vector<3xi1>
    %2 = vector.mask %1, %arg3 { vector.transfer_read %arg0[%arg1], %arg2 : tensor<?xi8>, vector<3xi8> } : vector<3xi1> -> vector<3xi8>
    %3 = vector.mask %1 { vector.reduction <xor>, %arg3 : vector<3xi8> into i8 } {note} : vector<3xi1> -> i8
    %4 = vector.mask %1 { vector.yield %arg3 : vector<3xi8> } : vector<3xi1> -> vector<3xi8>
    vector.mask %1 { vector.yield } : vector<3xi1>
    return
  }
}
