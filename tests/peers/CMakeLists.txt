enable_language(CXX)
find_package(box2d CONFIG REQUIRED)
find_path(NANOFLANN_FOLDER nanoflann.hpp REQUIRED)
find_path(BOOST_FOLDER boost/geometry.hpp REQUIRED)

# The peers are headers, and get the best flags. libaoe stays as it ships.
add_executable(peers peers.cpp)
target_compile_features(peers PRIVATE cxx_std_17)
target_compile_options(peers PRIVATE -O3 -march=native)
target_compile_definitions(peers PRIVATE NDEBUG BOOST_ALLOW_DEPRECATED_HEADERS)
target_include_directories(peers SYSTEM PRIVATE ${NANOFLANN_FOLDER} ${BOOST_FOLDER})
target_link_libraries(peers PRIVATE aoe box2d::box2d)
set_target_properties(peers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
