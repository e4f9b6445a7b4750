cmake_minimum_required(VERSION 3.16)
project(tuner LANGUAGES CXX)

find_package(clmodel 0.1 REQUIRED)
add_executable(tuner tuner.cpp)
target_link_libraries(tuner PRIVATE clmodel::clmodel)
