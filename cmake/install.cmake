# What `cmake --install` leaves: the library, its headers, and the files for find_package(linlab).
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/linlab)
install(TARGETS linlab EXPORT linlab-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT linlab-targets NAMESPACE linlab:: DESTINATION ${package_folder})
install(DIRECTORY engine/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# The headers include Eigen's. A copy that the build had to download is installed with them.
set(own_eigen ${CMAKE_INSTALL_INCLUDEDIR}/linlab/third-party)
if(eigen_SOURCE_DIR)
  install(DIRECTORY ${eigen_SOURCE_DIR}/Eigen DESTINATION ${own_eigen})
  file(GLOB eigen_licences ${eigen_SOURCE_DIR}/COPYING.*)
  install(FILES ${eigen_licences} DESTINATION ${own_eigen})
endif()

configure_package_config_file(cmake/linlab-config.cmake.in linlab-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS own_eigen)
write_basic_package_version_file(linlab-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/linlab-config.cmake ${PROJECT_BINARY_DIR}/linlab-config-version.cmake
  DESTINATION ${package_folder})
