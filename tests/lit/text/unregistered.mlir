// RUN: ods-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{dialect 'far': load that with --load-dialect-plugin, or allow it with --allow-unregistered-dialect}}
"far.op"() : () -> ()

// -----

// expected-error @+1 {{type 'far.box' is of the unregistered dialect 'far'}}
!box = !far.box<i8>

// -----

// expected-error @+1 {{attribute 'far.mode' is of the unregistered dialect 'far'}}
#mode = #far<mode on>
