# Writes IR for each example on an `accepts:` or a `refuses:` line, to try on the op defined above
# it. An example is a type, an attribute, or the `a, b -> r` types of a TraitCase; "; " parts them.
/^def [a-z0-9_]+ *: (Type|Attr|Trait)Case/ {
    op = "lib." $2
    kind = substr($4, 1, 4)
}

/^\/\/ (accepts|refuses): / {
    count = split(substr($0, length("// accepts: ") + 1), examples, "; ")
    for (i = 1; i <= count; i++)
        write(examples[i], $2 == "refuses:")
}

function write(example, is_refused,    sides) {
    if (kind == "Trai") {
        split(example, sides, " -> ")
        printf "%%v:2 = builtin.unrealized_conversion_cast to %s\n", sides[1]
    }
    if (is_refused)
        printf "// expected-error @+1 {{'%s' op}}\n", op
    if (kind == "Type")
        printf "\"%s\"() : () -> (%s)\n", op, example
    else if (kind == "Attr")
        printf "\"%s\"() <{value = %s}> : () -> ()\n", op, example
    else
        printf "\"%s\"(%%v#0, %%v#1) : (%s) -> %s\n", op, sides[1], sides[2]
    print "// -----"
}
