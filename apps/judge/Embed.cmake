# Builds into the command the harnesses, and the solutions against which speed is judged.
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_LIST_DIR}/harness/*.*
  ${PROJECT_SOURCE_DIR}/examples/solutions/127/alphabet.*
  ${PROJECT_SOURCE_DIR}/examples/solutions/126/parents.*
  ${PROJECT_SOURCE_DIR}/examples/solutions/433/genes.*
  ${PROJECT_SOURCE_DIR}/examples/solutions/752/wheels.*)
list(JOIN embedded "," embedded_names)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/)
add_custom_command(
  OUTPUT judge_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFILES=${embedded_names}
          -DNAMESPACE=ladder::app -DFUNCTION=judge_files -DOUTPUT=judge_files.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake
  DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake
  COMMENT "Embedding the judge's harnesses"
  VERBATIM)
target_sources(ladder_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/judge_files.cpp)
