# The word list is inside both the library and the command, so its notices go wherever they do.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME notices)
set(notices ${CMAKE_INSTALL_DATAROOTDIR}/doc/ladder)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${notices} RENAME copyright)
foreach(source SCOWL SUBTLEX WORDNET)
  install(FILES ${PROJECT_SOURCE_DIR}/data/${source}-NOTICE DESTINATION ${notices})
endforeach()
