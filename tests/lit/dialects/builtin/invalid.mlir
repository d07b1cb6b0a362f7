// RUN: ods-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{has the attribute 'level', which lacks a dialect's prefix}}
module attributes {level = 2} {}

// -----

// expected-error @+1 {{must be a region with 1 block}}
"builtin.module"() ({}) : () -> ()

// -----

// expected-error @+1 {{must have no arguments}}
"builtin.module"() ({ ^entry(%a: i1): }) : () -> ()

// -----

// expected-error @+1 {{needs at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()
