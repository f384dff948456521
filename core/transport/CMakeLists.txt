rackwright_add_folder(
    SOURCES exhaustion.cpp files.cpp graphvizclient.cpp http.cpp keychain.cpp kubeclient.cpp kubeconfig.cpp
        kubelogin.cpp process.cpp proxy.cpp shell.cpp signing.cpp triggers.cpp writing.cpp
    USES core/base
    PRIVATE Qt6::Network OpenSSL::Crypto)
target_compile_definitions(rackwright_core_transport PRIVATE RACKWRIGHT_WAY_TO_HELPERS="${RACKWRIGHT_WAY_TO_HELPERS}")
