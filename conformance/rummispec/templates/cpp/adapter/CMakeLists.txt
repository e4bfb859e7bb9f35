cmake_minimum_required(VERSION 3.16)
project(rummispec_adapter CXX)

# Your part: name the files with your rules, as in ../src/*.cpp, and the folders with their headers.
file(GLOB ENGINE_SOURCES CONFIGURE_DEPENDS ../src/rules.cpp)
set(ENGINE_HEADERS .. ../src ../include)

add_executable(adapter adapter.cpp ${ENGINE_SOURCES})
target_include_directories(adapter PRIVATE ${ENGINE_HEADERS})
target_compile_features(adapter PRIVATE cxx_std_17)
# One of your files may have a main function. It gets another name, and is never called.
set_source_files_properties(${ENGINE_SOURCES} PROPERTIES COMPILE_DEFINITIONS main=engine_main)
# With "$<0:>", Visual Studio and Xcode add no Debug folder.
set_target_properties(adapter PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}$<0:>")

find_path(JSON_HEADERS nlohmann/json.hpp HINTS ${CMAKE_SOURCE_DIR})
if(NOT JSON_HEADERS)
  message(FATAL_ERROR "Install nlohmann/json (nlohmann-json3-dev), or save it as adapter/nlohmann/json.hpp.")
endif()
target_include_directories(adapter SYSTEM PRIVATE ${JSON_HEADERS})
