# What `cmake --install` puts where, and the Debian packages that `cpack` makes of it.
# The programs find their files relative to themselves, so these folders are fixed.
install(TARGETS clmodel-run DESTINATION bin COMPONENT runner)
install(FILES ../LICENSE DESTINATION share/doc/clmodel-run RENAME copyright COMPONENT runner)

if(NOT CLMODEL_RUNNER_ONLY)
  install(TARGETS clmodel DESTINATION bin COMPONENT command)
  install(TARGETS clmodel-capture DESTINATION lib/clmodel COMPONENT command)
  install(DIRECTORY ../devices ../kernels ../schemas DESTINATION share/clmodel COMPONENT command)
  install(FILES clmodel.bash DESTINATION share/bash-completion/completions RENAME clmodel COMPONENT command)
  install(DIRECTORY ../docs DESTINATION share/doc/clmodel COMPONENT command)
  install(FILES ../README.md ../CHANGELOG.md DESTINATION share/doc/clmodel COMPONENT command)
  install(FILES ../LICENSE DESTINATION share/doc/clmodel RENAME copyright COMPONENT command)

  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(clmodel-config-version.cmake COMPATIBILITY SameMinorVersion)
  install(TARGETS clmodel_api EXPORT clmodel DESTINATION lib COMPONENT library)
  install(DIRECTORY ../api/clmodel DESTINATION include COMPONENT library)
  install(EXPORT clmodel NAMESPACE clmodel:: FILE clmodel-config.cmake DESTINATION lib/cmake/clmodel COMPONENT library)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/clmodel-config-version.cmake DESTINATION lib/cmake/clmodel COMPONENT library)
  install(FILES ../LICENSE DESTINATION share/doc/libclmodel-dev RENAME copyright COMPONENT library)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The clmodel authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "performance model of OpenCL memory strategies")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_COMMAND_PACKAGE_NAME clmodel)
set(CPACK_DEBIAN_COMMAND_DESCRIPTION "The clmodel command, with its device files and kernels.")
set(CPACK_DEBIAN_COMMAND_PACKAGE_RECOMMENDS "clmodel-run (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_RUNNER_PACKAGE_NAME clmodel-run)
set(CPACK_DEBIAN_RUNNER_DESCRIPTION "Times kernels on an OpenCL device for clmodel, which may be on another machine.")
set(CPACK_DEBIAN_RUNNER_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libclmodel-dev)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The C++ library, for find_package(clmodel).")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "clmodel (= ${PROJECT_VERSION})")
include(CPack)
