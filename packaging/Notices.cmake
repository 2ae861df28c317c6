# The word list is inside both the library and the command, so its notice goes wherever they do.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME notices)
set(notices ${CMAKE_INSTALL_DATAROOTDIR}/doc/ladder)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${notices} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/data/SCOWL-NOTICE DESTINATION ${notices})
