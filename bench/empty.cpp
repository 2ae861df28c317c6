// What any C++ program pays to start and stop.
#include <iostream>

int main() { std::cout.flush(); }
