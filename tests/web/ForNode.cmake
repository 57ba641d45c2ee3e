# print_hashes runs under Node.js, and is made of the very libraries that are in the site.
target_link_options(print_hashes PRIVATE -O0 -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH
                    -sSTACK_SIZE=2MB)
set_target_properties(print_hashes PROPERTIES SUFFIX .cjs)
