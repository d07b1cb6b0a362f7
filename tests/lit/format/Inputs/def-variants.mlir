// CHECK: #shop.shelf<rows = [1, 2], goods = i8, f32>
"ext.use"() {a = #shop.shelf<goods = i8, f32, depth = 1, rows = 1, 2>} : () -> ()
// CHECK: #shop.sparse<2>
"ext.use"() {a = #shop.sparse<2, 8>} : () -> ()

// -----

// expected-error @below {{the parameter 'goods' is missing}}
"ext.use"() {a = #shop.shelf<depth = 2>} : () -> ()

// -----

// expected-error @below {{'depth' may appear only once}}
"ext.use"() {a = #shop.shelf<depth = 2, depth = 3>} : () -> ()

// -----

// expected-error @below {{expected 'rows', 'depth' or 'goods'}}
"ext.use"() {a = #shop.shelf<width = 2>} : () -> ()

// -----

// expected-error @below {{127}}
"ext.use"() {a = #shop.scalars<128, 0, true, 1.0, "", f32, 1>} : () -> ()
