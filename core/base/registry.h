#pragma once

/// One line of a registry: the address of a constant that another file defines as `extern const`.
#define RACKWRIGHT_ENTRY(Type, name)                                                                                   \
    [] {                                                                                                               \
        extern const Type name;                                                                                        \
        return &(name);                                                                                                \
    }()
