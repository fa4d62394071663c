# The names of the server, database, user and Secret are those that the slurm chart looks for.
apiVersion: k8s.mariadb.com/v1alpha1
kind: MariaDB
metadata:
  name: mariadb
  namespace: slurm
spec:
  database: slurm_acct_db
  username: slurm
  # The operator draws both passwords in the cluster, so the bundle holds none.
  passwordSecretKeyRef: {name: mariadb-password, key: password, generate: true}
  rootPasswordSecretKeyRef: {name: mariadb-root, key: password, generate: true}
  storage: {size: 16Gi}
  # As SchedMD advises: with MariaDB's defaults, slurmdbd's upgrades and purges time out.
  myCnf: |
    [mariadb]
    innodb_buffer_pool_size=4096M
    innodb_log_file_size=1024M
    innodb_lock_wait_timeout=900
    max_allowed_packet=256M
