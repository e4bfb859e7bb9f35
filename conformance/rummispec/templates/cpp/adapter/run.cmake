# Builds the adapter if a file has changed, and runs it: cmake -P adapter/run.cmake

set(build "${CMAKE_CURRENT_LIST_DIR}/.build")

function(quietly)
  execute_process(COMMAND "${CMAKE_COMMAND}" ${ARGN} RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
  if(failed)
    # A report keeps only the last lines, so the first error is said again at the end.
    string(REGEX MATCH "[^\n]*(error[: ]|undefined reference)[^\n]*" first "${log}")
    message("${log}${first}")
    message(FATAL_ERROR "The adapter could not be built.")
  endif()
endfunction()

file(LOCK "${build}" DIRECTORY) # Several adapters may start at once.
quietly(-S "${CMAKE_CURRENT_LIST_DIR}" -B "${build}")
quietly(--build "${build}")
file(LOCK "${build}" DIRECTORY RELEASE)

execute_process(COMMAND "${build}/adapter" RESULT_VARIABLE ending)
if(ending)
  message(FATAL_ERROR "The adapter ended with: ${ending}")
endif()
