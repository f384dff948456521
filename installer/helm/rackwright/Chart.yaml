apiVersion: v2
name: rackwright
description: Keeps a cluster's topology labels or objects current, with rackwright-cli watch
type: application
version: 0.1.0
appVersion: 0.1.0
