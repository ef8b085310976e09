# Builds every file of resources/examples into kinetake_io, as built_in_files.h declares them.
# The assembler includes them, which is far quicker than compiling arrays of bytes.

set(folder "${PROJECT_SOURCE_DIR}/resources/examples")
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
set(blobs "")
set(files "")
set(abouts "")
set(paths "")
foreach(name IN LISTS names)
    if(name MATCHES "^(.*)\\.about$")
        string(APPEND abouts "        {\"${CMAKE_MATCH_1}\",\n#include \"resources/examples/${name}\"\n        },\n")
        continue()
    endif()
    list(LENGTH paths number)
    list(APPEND paths "${folder}/${name}")
    set(symbol "kinetakeBuiltIn${number}")
    string(APPEND blobs "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${folder}/${name}\"\n"
                        "${symbol}End:\n.popsection)\");\n"
                        "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[], ${symbol}End[];\n")
    string(APPEND files "        {\"${name}\", {${symbol}, ${symbol}End}},\n")
endforeach()

set(source "${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp")
file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "model/io/files/built_in_files.h"

@blobs@
std::vector<kinetake::BuiltInFile> kinetake::builtInFiles() {
    return {
@files@    };
}

std::vector<kinetake::Example> kinetake::describedExamples() {
    return {
@abouts@    };
}
]])
target_sources(kinetake_io PRIVATE "${source}")
set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${paths}")
