# Prints each of the runtime's names that the given headers use as a C string, for c_names.c.
# A header that adds to a shipped dialect uses that dialect's generated names, so it is passed over.
FNR == 1 { is_wanted = 1 }
/^#include .*-dialect\.h/ { is_wanted = 0 }
is_wanted { text = text " " $0 }
END {
    while ((start = index(text, "/*")) > 0) {
        print_names(substr(text, 1, start - 1))
        text = substr(text, start)
        text = substr(text, index(text, "*/") + 2)
    }
    print_names(text)
}
function print_names(code,    words, count, i) {
    count = split(code, words, /[^A-Za-z0-9_]+/)
    for (i = 1; i <= count; i++)
        if (words[i] ~ /^(ods_|Ods|ODS_)/)
            print "\"" words[i] "\","
}
