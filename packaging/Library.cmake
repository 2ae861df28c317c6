# The library, its headers, and what find_package(ladder) reads.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ladder)

install(TARGETS ladder EXPORT ladder_targets ARCHIVE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ladder TYPE INCLUDE)
install(EXPORT ladder_targets NAMESPACE ladder:: FILE ladderTargets.cmake
        DESTINATION ${config_folder})

# Whatever is public keeps working, so any later release serves.
write_basic_package_version_file(ladderConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ladderConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ladderConfigVersion.cmake
              ${PROJECT_SOURCE_DIR}/cmake/FindUtf8proc.cmake
        DESTINATION ${config_folder})
