# Prints each function that the given headers declare as a C string, for idioms.c.
{ sub(/^(ODS_PRINTF\([0-9, ]*\) |ODS_INLINE )/, "") }
/^[A-Za-z][A-Za-z0-9_ ]*[ *]ods_[a-z0-9_]*\(/ { open = 1; text = "" }
open {
    sub(/^ +/, " ")
    sub(/(;| *\/\*).*/, "")
    text = text $0
    if (gsub(/\(/, "(", text) == gsub(/\)/, ")", text)) {
        print "\"" text "\","
        open = 0
    }
}
